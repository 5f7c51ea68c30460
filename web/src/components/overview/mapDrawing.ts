// The host map is a canvas, since a fleet may have 100,000 cells.
import type { Outcome } from "playproof";
import { MARKS } from "../../page/marks";

export interface Cell {
  host: string;
  outcome: Outcome;
}

export interface Grid {
  pitch: number;
  columns: number;
  width: number;
  height: number;
}

const PREFERRED_HEIGHT = 240;
const SMALLEST_SIGNED_PITCH = 12;

export function gridFor(cells: number, width: number): Grid {
  const pitch = Math.max(2, Math.min(24, Math.floor(Math.sqrt((width * PREFERRED_HEIGHT) / cells))));
  const columns = Math.max(1, Math.floor(width / pitch));
  return { pitch, columns, width, height: Math.ceil(cells / columns) * pitch };
}

export const cornerOf = (index: number, { pitch, columns }: Grid) => ({
  x: (index % columns) * pitch,
  y: Math.floor(index / columns) * pitch,
});

export function indexAt(x: number, y: number, { pitch, columns }: Grid): number {
  return Math.floor(y / pitch) * columns + Math.min(Math.floor(x / pitch), columns - 1);
}

/** Cells that are too small for a sign differ by weight: calm ones are pale. */
export function drawMap(canvas: HTMLCanvasElement, cells: Cell[], grid: Grid, chosen: string): void {
  canvas.width = grid.width * devicePixelRatio;
  canvas.height = grid.height * devicePixelRatio;
  const pen = canvas.getContext("2d");
  if (!pen) return;
  pen.scale(devicePixelRatio, devicePixelRatio);
  Object.assign(pen, {
    font: `bold ${grid.pitch * 0.6}px system-ui, sans-serif`,
    textAlign: "center",
    textBaseline: "middle",
  });
  const colour = (css: string) => {
    canvas.style.color = css; // The style system resolves the theme, which a canvas cannot.
    return getComputedStyle(canvas).color;
  };
  const hasSigns = grid.pitch >= SMALLEST_SIGNED_PITCH;
  let look = { outcome: "", fill: "", ink: "", sign: "", size: 0 };
  cells.forEach(({ outcome }, index) => {
    if (look.outcome !== outcome) {
      const { tone, sign } = MARKS[outcome];
      const isCalm = tone === "good" || tone === "change";
      const size = hasSigns ? grid.pitch - 2 : grid.pitch - (grid.pitch > (isCalm ? 3 : 5) ? 1 : 0);
      const share = hasSigns ? 20 : 40;
      const fill = colour(isCalm ? `color-mix(in srgb, var(--${tone}) ${share}%, var(--card))` : `var(--${tone})`);
      look = { outcome, sign, size, fill, ink: colour(`var(--${isCalm ? tone : "card"})`) };
      pen.globalAlpha = chosen && chosen !== outcome ? 0.25 : 1;
    }
    const { x, y } = cornerOf(index, grid);
    pen.fillStyle = look.fill;
    pen.fillRect(x, y, look.size, look.size);
    if (!hasSigns) return;
    pen.fillStyle = look.ink;
    pen.fillText(look.sign, x + look.size / 2, y + look.size / 2 + 1);
  });
}
