/** Watches what a widget depends on in its page: being seen, the colour scheme, its children. */
export class Surroundings {
  readonly #stop = new AbortController();
  readonly #darkScheme = matchMedia("(prefers-color-scheme: dark)");
  readonly #intersections: IntersectionObserver;
  readonly #children: MutationObserver;
  #isOnScreen = false;

  constructor(element: HTMLElement, on: { visibility(): void; scheme(): void; children(): void }) {
    const { signal } = this.#stop;
    document.addEventListener("visibilitychange", on.visibility, { signal });
    this.#darkScheme.addEventListener("change", on.scheme, { signal });
    this.#intersections = new IntersectionObserver((entries) => {
      this.#isOnScreen = entries.at(-1)?.isIntersecting === true;
      on.visibility();
    });
    this.#intersections.observe(element);
    this.#children = new MutationObserver(on.children);
    this.#children.observe(element, { childList: true, characterData: true, subtree: true });
  }

  get isVisible(): boolean {
    return this.#isOnScreen && !document.hidden;
  }

  get prefersDark(): boolean {
    return this.#darkScheme.matches;
  }

  dispose(): void {
    this.#stop.abort();
    this.#intersections.disconnect();
    this.#children.disconnect();
  }
}
