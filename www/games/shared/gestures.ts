// Gestures for a frame that scrolls natively.

/** A press that moves further than this, in CSS pixels, is a drag and no click. */
const DRAG_SLACK = 5;
const WHEEL_PER_DOUBLING = 70;
/** A mouse wheel's notch reports far more than a touchpad's pinch. */
const LONGEST_WHEEL_STEP = 25;

export interface ScreenPoint {
  clientX: number;
  clientY: number;
}

type Zoom = (factor: number, about: ScreenPoint) => void;

/** Lets the mouse drag the frame's content, and a pinch or Ctrl and the wheel zoom it. */
export function panAndZoom(frame: HTMLElement, zoom: Zoom): void {
  frame.addEventListener("pointerdown", (press) => drag(frame, press));
  frame.addEventListener("wheel", (event) => turnWheel(event, zoom), { passive: false });
  const pinch = pinching(zoom);
  frame.addEventListener("touchstart", pinch, { passive: false });
  frame.addEventListener("touchmove", pinch, { passive: false });
}

function drag(frame: HTMLElement, press: PointerEvent): void {
  const isOnScrollbar = press.target === frame;
  if (press.pointerType !== "mouse" || press.button !== 0 || isOnScrollbar) return;
  const [left, top] = [frame.scrollLeft + press.clientX, frame.scrollTop + press.clientY];
  frame.onpointermove = ({ buttons, clientX, clientY, pointerId }) => {
    const distance = Math.hypot(clientX - press.clientX, clientY - press.clientY);
    if (buttons === 0) frame.onpointermove = null;
    // Capturing the pointer also takes the click away from whatever is under it.
    else if (distance > DRAG_SLACK) frame.setPointerCapture(pointerId);
    if (frame.hasPointerCapture(pointerId)) frame.scrollTo(left - clientX, top - clientY);
  };
}

/** A touchpad's pinch also arrives as the wheel with Ctrl. */
function turnWheel(event: WheelEvent, zoom: Zoom): void {
  if (!event.ctrlKey && !event.metaKey) return;
  event.preventDefault();
  const step = Math.max(-LONGEST_WHEEL_STEP, Math.min(LONGEST_WHEEL_STEP, event.deltaY));
  zoom(2 ** (-step / WHEEL_PER_DOUBLING), event);
}

function pinching(zoom: Zoom): (event: TouchEvent) => void {
  let spread: number | undefined;
  return (event) => {
    const [a, b] = [event.touches[0], event.touches[1]];
    const before = event.type === "touchmove" ? spread : undefined;
    spread = a && b && Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
    if (!a || !b) return;
    if (event.cancelable) event.preventDefault();
    const middle = { clientX: (a.clientX + b.clientX) / 2, clientY: (a.clientY + b.clientY) / 2 };
    if (before && spread) zoom(spread / before, middle);
  };
}
