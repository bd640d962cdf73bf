const sheets = new Map<string, CSSStyleSheet>();

/** Applies style sheets without a `<style>` tag, which a strict policy would refuse. */
export function adoptStyles(root: ShadowRoot, texts: readonly string[]): void {
  const wanted = texts.map((text) => {
    const sheet = sheets.get(text) ?? new CSSStyleSheet();
    if (!sheets.has(text)) sheet.replaceSync(text);
    sheets.set(text, sheet);
    return sheet;
  });
  const current = root.adoptedStyleSheets;
  if (wanted.length !== current.length || wanted.some((sheet, index) => sheet !== current[index])) {
    root.adoptedStyleSheets = wanted;
  }
}
