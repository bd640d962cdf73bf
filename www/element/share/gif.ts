// Records a game as an animated GIF.

import { applyPalette, GIFEncoder, quantize } from "gifenc";
import { framed } from "../../games/shared/save-png.js";
import { seek } from "../actions.js";
import { sessionOf } from "../widget.js";
import { createFigure, nextPaint } from "./preview.js";

const WIDTH = 420;
/** A longer game is sampled. */
const MOST_FRAMES = 200;
const LAST_FRAME_MS = 2500;

/** `link` is the game. `place` gives the board its theme, and the recording ends if it leaves the page. */
export async function recordGif(
  link: string,
  place: HTMLElement,
  theme: string,
): Promise<Blob | undefined> {
  const element = createFigure({ attributes: { link, theme, show: "", controls: "" }, fences: [] });
  element.hidden = true;
  element.style.width = `${WIDTH}px`;
  place.append(element);
  try {
    await element.ready;
    const session = sessionOf(element);
    const last = session?.loop.timeline.ply ?? 0;
    const stride = Math.ceil((last + 1) / MOST_FRAMES);
    const frames = [];
    // Backwards, since a board animates the next move, and not the one before.
    for (let ply = last; ply > -stride; ply -= stride) {
      if (!session?.view || !element.isConnected) return undefined;
      seek(session, Math.max(0, ply));
      await nextPaint();
      frames.unshift(indexed(framed(session.view.canvas, 1)));
    }
    const gif = GIFEncoder();
    for (const frame of frames) {
      const delay = frame === frames.at(-1) ? LAST_FRAME_MS : session?.module.paceMs;
      gif.writeFrame(frame.pixels, frame.width, frame.height, { palette: frame.palette, delay });
    }
    gif.finish();
    return new Blob([gif.bytes()], { type: "image/gif" });
  } finally {
    element.remove();
  }
}

function indexed(context: CanvasRenderingContext2D) {
  const { width, height } = context.canvas;
  const { data } = context.getImageData(0, 0, width, height);
  const palette = quantize(data, 128);
  return { width, height, palette, pixels: applyPalette(data, palette) };
}
