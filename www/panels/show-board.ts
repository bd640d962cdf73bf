/** Scrolls to the board from a part of a panel, which may lie far below it. */
export function showBoard(from: Element | undefined): void {
  from?.closest(".layout")?.querySelector(".play")?.scrollIntoView({ block: "nearest" });
}
