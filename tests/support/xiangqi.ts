// Short ways to play on a xiangqi board.

export const figure = (attributes = "") =>
  `<plylab-game game="xiangqi" ${attributes}></plylab-game>`;

/** Clicks each move's piece, and then its point. */
export async function click(game, moves) {
  for (const point of moves.match(/[a-i]\d/g)) await game.cell(point).click();
}

export async function centreOf(game, point) {
  const { x, y, width, height } = await game.cell(point).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Carries a piece with the mouse to a point, or to a place on the page. */
export async function drag(page, game, from, to) {
  const start = await centreOf(game, from);
  const end = typeof to === "string" ? await centreOf(game, to) : to;
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(end.x, end.y, { steps: 12 });
  await page.mouse.up();
}

export const listedMoves = (game) => game.element.locator(".moves button");
