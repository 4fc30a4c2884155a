// The cube in 3D, as numbered balls in a wire frame, painted from the back to the front.
// The cube runs from -1 to 1: x is to the right, y is down, and layer 1 is nearest the viewer.

/** @import { CubeLine } from "../shared/types.js" */
/** @typedef {{ number: number, state: "open" | "called" | "won" }} Cell */

/** Each state's colours, and its size beside the others, so that nothing is told by colour alone. */
const LOOKS = {
  open: { ball: "#2a3560", print: "#c9d0e8", size: 0.72 },
  called: { ball: "#9ccbf2", print: "#111831", size: 0.9 },
  won: { ball: "#ffc940", print: "#111831", size: 1.15 },
};
const WIRE = "#7c87b3";
/** How far off the viewer is. */
const DISTANCE = 9;
/** In pixels: a smaller ball has no room for its number. */
const LEGIBLE = 7;
/** @type {Record<string, [number, number] | undefined>} */
const KEY_TURNS = { ArrowUp: [0, 15], ArrowRight: [15, 0], ArrowDown: [0, -15], ArrowLeft: [-15, 0] };

export class Model {
  #canvas;
  #yaw = -24;
  #pitch = -15;
  #side = 1;
  /** @type {Cell[]} */
  #cells = [];
  /** @type {CubeLine[]} */
  #lines = [];

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.#canvas = canvas;
    new ResizeObserver(() => this.#paint()).observe(canvas);
    let held = { x: 0, y: 0 };
    canvas.onpointerdown = ({ pointerId, x, y }) => {
      held = { x, y };
      canvas.setPointerCapture(pointerId);
    };
    canvas.onpointermove = ({ pointerId, isPrimary, x, y }) => {
      if (isPrimary && canvas.hasPointerCapture(pointerId)) this.#turn((x - held.x) / 2, (held.y - y) / 2);
      if (isPrimary) held = { x, y };
    };
    canvas.onkeydown = (event) => {
      const turn = !event.altKey && !event.metaKey && KEY_TURNS[event.key];
      if (!turn) return;
      event.preventDefault();
      this.#turn(...turn);
    };
  }

  /**
   * @param {number} side
   * @param {Cell[]} cells layer by layer, and row by row
   * @param {CubeLine[]} lines the ones to light
   */
  show(side, cells, lines) {
    [this.#side, this.#cells, this.#lines] = [side, cells, lines];
    this.#paint();
  }

  /**
   * @param {number} yaw
   * @param {number} pitch
   */
  #turn(yaw, pitch) {
    this.#yaw += yaw;
    this.#pitch = Math.min(90, Math.max(this.#pitch + pitch, -90));
    this.#paint();
  }

  #paint() {
    const [canvas, side] = [this.#canvas, this.#side];
    const { clientWidth: width, clientHeight: height } = canvas;
    [canvas.width, canvas.height] = [width * devicePixelRatio, height * devicePixelRatio];
    const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    pen.scale(devicePixelRatio, devicePixelRatio);
    pen.translate(width / 2, height / 2);
    [pen.textAlign, pen.textBaseline] = ["center", "middle"];

    const camera = new DOMMatrix().rotateAxisAngle(1, 0, 0, this.#pitch).rotateAxisAngle(0, 1, 0, this.#yaw);
    const unit = 0.265 * Math.min(width, height);
    /** @param {number[]} place layer, row and column, from 1 */
    const seen = (place) => {
      const [layer, row, column] = place.map((at) => (2 * at - side - 1) / Math.max(1, side - 1));
      const { x, y, z } = camera.transformPoint({ x: column, y: row, z: -layer });
      const scale = (unit * DISTANCE) / (DISTANCE - z);
      return { x: x * scale, y: y * scale, scale };
    };
    /** @type {(places: number[][], colour: string, thickness: number) => void} */
    const stroke = (places, colour, thickness) => {
      pen.beginPath();
      places.map(seen).forEach(({ x, y }) => pen.lineTo(x, y));
      [pen.strokeStyle, pen.lineWidth] = [colour, thickness];
      pen.stroke();
    };

    const ring = [[1, 1], [1, side], [side, side], [side, 1], [1, 1]];
    for (let layer = 1; layer <= side; layer++) stroke(ring.map((corner) => [layer, ...corner]), WIRE, 0.7);
    for (const corner of ring) stroke([[1, ...corner], [side, ...corner]], WIRE, 0.7);

    const balls = this.#cells.map((cell, at) => ({
      ...cell,
      ...seen([at / side / side, (at / side) % side, at % side].map((along) => Math.floor(along) + 1)),
    }));
    balls.sort((a, b) => a.scale - b.scale);
    // The winning line goes over everything, or a large cube would hide it.
    const radius = Math.min(0.22, 0.6 / side ** 1.1);
    for (const ball of balls) if (ball.state !== "won") paintBall(pen, ball, radius * ball.scale);
    for (const { cells } of this.#lines) stroke(cells, LOOKS.won.ball, 4);
    for (const ball of balls) if (ball.state === "won") paintBall(pen, ball, Math.max(radius * ball.scale, LEGIBLE));
  }
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Cell & { x: number, y: number }} ball
 * @param {number} usual the radius, in pixels
 */
function paintBall(pen, { number, state, x, y }, usual) {
  const { ball, print, size } = LOOKS[state];
  const radius = size * usual;
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  [pen.fillStyle, pen.strokeStyle, pen.lineWidth] = [ball, state === "open" ? WIRE : print, 1];
  pen.fill();
  pen.stroke();
  if (radius < LEGIBLE) return;
  [pen.fillStyle, pen.font] = [print, `600 ${1.1 * radius}px system-ui, sans-serif`];
  pen.fillText(`${number}`, x, y + 0.06 * radius, 1.7 * radius);
}
