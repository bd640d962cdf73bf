interface Listener {
  /** The widget has come into or gone out of sight, or its size or the colour scheme has changed. */
  looks(): void;
  /** Its children have changed, or the page's language, or what the page hides. */
  content(): void;
  /** Printing starts or ends. What is to be printed must be drawn before this returns. */
  printing(): void;
}

/** Watches what a widget depends on: being seen, the colour scheme, the language, its children, printing. */
export class PageObserver {
  readonly #stop = new AbortController();
  readonly #darkScheme = matchMedia("(prefers-color-scheme: dark)");
  readonly #intersections: IntersectionObserver;
  readonly #mutations: MutationObserver;
  readonly #resizes: ResizeObserver;
  #isOnScreen = false;
  isPrinting = false;

  constructor(
    private readonly element: HTMLElement,
    on: Listener,
  ) {
    const { signal } = this.#stop;
    document.addEventListener("visibilitychange", on.looks, { signal });
    // A classic script may start the widget before its content has been parsed.
    document.addEventListener("DOMContentLoaded", on.content, { signal });
    for (const type of ["beforeprint", "afterprint"]) {
      const follow = () => {
        this.isPrinting = type === "beforeprint";
        on.printing();
      };
      addEventListener(type, follow, { signal });
    }
    this.#darkScheme.addEventListener("change", on.looks, { signal });
    this.#intersections = new IntersectionObserver((entries) => {
      this.#isOnScreen = entries.at(-1)?.isIntersecting === true;
      on.looks();
    });
    this.#intersections.observe(element);
    this.#mutations = new MutationObserver(on.content);
    this.#mutations.observe(element, { childList: true, characterData: true, subtree: true });
    this.#mutations.observe(document, { attributeFilter: ["lang", "hidden"], subtree: true });
    // reveal.js centres a slide by the height that it has at first, and again only on this event.
    this.#resizes = new ResizeObserver(() => {
      if (element.closest(".reveal")) dispatchEvent(new Event("resize"));
      // A drawing may change the size again, which must not happen inside this callback.
      requestAnimationFrame(() => signal.aborted || on.looks());
    });
    this.#resizes.observe(element);
  }

  get isVisible(): boolean {
    // A slide that is not on show may still lie on the screen, faded out.
    return this.#isOnScreen && !document.hidden && !this.element.closest("[hidden]");
  }

  get prefersDark(): boolean {
    return this.#darkScheme.matches;
  }

  get language(): string {
    const { parentElement } = this.element;
    return (parentElement?.closest<HTMLElement>("[lang]") ?? document.documentElement).lang;
  }

  dispose(): void {
    this.#stop.abort();
    this.#intersections.disconnect();
    this.#mutations.disconnect();
    this.#resizes.disconnect();
  }
}
