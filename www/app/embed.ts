// The embed page: one widget that fills the frame, driven by the link in the page's fragment.
//
// A sandboxed frame has no origin, so it may load modules, style sheets and wasm only from a host
// that sends CORS headers. There the page takes the standalone script, which needs none.

const script = document.createElement("script");
const isSandboxed = window.origin === "null";
script.type = isSandboxed ? "" : "module";
script.src = isSandboxed ? "./plylab.standalone.js" : "./plylab.js";
document.head.append(script);

const styles = new CSSStyleSheet();
styles.replaceSync(`
  html, body, main, plylab-game { height: 100%; margin: 0 }
  plylab-game { --embed-height: 100vh }`);
document.adoptedStyleSheets = [styles];

// The frame has no words of its own, so the widget follows its link or the browser.
document.documentElement.lang = navigator.language;

function followLink(): void {
  document.querySelector("plylab-game")?.setAttribute("link", location.hash.slice(1));
}

addEventListener("hashchange", followLink);
followLink();

export {};
