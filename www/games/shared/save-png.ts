import { saveFile } from "./save-file.js";

const MARGIN = 12;

/** A copy of a canvas on the page's ground, with a margin. `scale` is in pixels to a CSS pixel. */
export function framed(source: HTMLCanvasElement, scale: number): CanvasRenderingContext2D {
  const [width, height] = [source.clientWidth * scale, source.clientHeight * scale];
  const canvas = document.createElement("canvas");
  canvas.width = Math.round(width + 2 * MARGIN * scale);
  canvas.height = Math.round(height + 2 * MARGIN * scale);
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  context.fillStyle = getComputedStyle(source).getPropertyValue("--surface");
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.drawImage(source, MARGIN * scale, MARGIN * scale, width, height);
  return context;
}

export function savePng(name: string, source: HTMLCanvasElement): void {
  const { canvas } = framed(source, devicePixelRatio);
  canvas.toBlob((blob) => blob && saveFile(`plylab-${name}.png`, blob));
}
