import { saveFile } from "../../games/shared/save-file.js";

/** What a file needs spelt out, since it has none of the page's style sheets. */
const PAINT = [
  "fill",
  "fill-opacity",
  "stroke",
  "stroke-width",
  "stroke-dasharray",
  "stroke-linecap",
  "stroke-linejoin",
  "opacity",
];
const TYPE = ["font-size", "font-weight", "text-anchor", "paint-order"];

/** Saves the figure as an SVG file that stands alone, for a slide or a handout. */
export function saveSvg(figure: SVGSVGElement): void {
  const copy = figure.cloneNode(true) as SVGSVGElement;
  const copies = copy.querySelectorAll("*");
  for (const [index, element] of figure.querySelectorAll("*").entries()) {
    const style = getComputedStyle(element);
    for (const name of element.matches("text") ? [...PAINT, ...TYPE] : PAINT) {
      copies[index]?.setAttribute(name, style.getPropertyValue(name));
    }
  }
  const { width, height } = figure.viewBox.baseVal;
  const ground = document.createElementNS(figure.namespaceURI, "rect");
  ground.setAttribute("width", "100%");
  ground.setAttribute("height", "100%");
  ground.setAttribute("fill", getComputedStyle(figure).getPropertyValue("--surface"));
  copy.prepend(ground);
  copy.setAttribute("width", String(2 * width));
  copy.setAttribute("height", String(2 * height));
  copy.setAttribute("font-family", "system-ui, Helvetica, Arial, sans-serif");
  const text = new XMLSerializer().serializeToString(copy).replace(/<!--.*?-->/g, "");
  saveFile("plylab-tree.svg", new Blob([text], { type: "image/svg+xml" }));
}
