const UNHURRIED_MS = 5000;

/** Caches the rest of the site for offline use, once that can no longer delay the first move. */
export function keepOffline(): void {
  const register = async () => {
    try {
      await navigator.serviceWorker.register("./service-worker.js");
    } catch {
      // A sandbox or a plain HTTP host has no service workers, and the app works without one.
    }
  };
  addEventListener("plylab-move", register, { once: true });
  setTimeout(register, UNHURRIED_MS);
}
