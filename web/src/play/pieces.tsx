import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";

import type { Piece } from "quadrille";
import { positionOf } from "../board/drawing";
import type { Spot, Viewport } from "../board/viewport";
import { Picture } from "../ui/picture";
import { isOnBoard, placePiece } from "./pen";
import type { Play } from "./play";

/** A press that strays less than this is a tap. */
const SLOP_PIXELS = 8;

interface PiecesProps {
  play: Play;
  viewport: Viewport;
}

/** The pieces to find. One is dragged onto the board, or tapped and then its place is. */
export function Pieces(props: PiecesProps): JSX.Element {
  const { pieces } = props.play.beside.value;
  return (
    <div class="pieces" role="group" aria-label="Pieces">
      {pieces.map((piece) => (
        <PieceButton key={piece.number} piece={piece} {...props} />
      ))}
    </div>
  );
}

function PieceButton({ play, viewport, piece }: PiecesProps & { piece: Piece }): JSX.Element {
  const pressed = useRef<Spot>(null);
  const wasDragged = useRef(false);
  const [carried, setCarried] = useState<Spot>();
  const isHeld = play.heldPiece.value === piece.number;
  const name = piece.name.replace("-", " ");
  const { rows, cols } = piece.size;

  const press = (event: PointerEvent & { currentTarget: Element }): void => {
    event.currentTarget.setPointerCapture(event.pointerId);
    [pressed.current, wasDragged.current] = [{ x: event.clientX, y: event.clientY }, false];
  };
  const move = ({ clientX: x, clientY: y }: PointerEvent): void => {
    if (!pressed.current) return;
    wasDragged.current ||= Math.hypot(x - pressed.current.x, y - pressed.current.y) > SLOP_PIXELS;
    if (wasDragged.current) setCarried({ x, y });
  };
  const letGo = (): void => {
    pressed.current = null;
    setCarried(undefined);
  };
  const drop = ({ clientX: x, clientY: y }: PointerEvent): void => {
    const at = wasDragged.current && viewport.svg && positionOf(viewport.svg, { x, y });
    letGo();
    // It is carried by its middle.
    if (at && isOnBoard(play, at))
      placePiece(play, piece.number, { x: at.x - (cols - 1) / 2, y: at.y - (rows - 1) / 2 });
  };
  const tap = (event: MouseEvent): void => {
    const isByKey = event.detail === 0;
    if (isByKey) play.send({ key: { number: piece.number } });
    else if (!wasDragged.current) play.heldPiece.value = isHeld ? undefined : piece.number;
  };
  return (
    <button
      type="button"
      class={piece.is_placed ? "placed" : undefined}
      style={{ "--cols": cols }}
      aria-label={`${piece.number}: ${name}, ${piece.is_placed ? "placed" : "to find"}`}
      title={`Key ${piece.number} places it`}
      aria-pressed={isHeld}
      onPointerDown={press}
      onPointerMove={move}
      onPointerUp={drop}
      onPointerCancel={letGo}
      onClick={tap}
    >
      <Picture svg={piece.svg} />
      <span>
        {piece.is_placed && "✓ "}
        {name}
      </span>
      {carried && (
        <div class="carried" style={{ left: `${carried.x}px`, top: `${carried.y}px` }}>
          <Picture svg={piece.svg} />
        </div>
      )}
    </button>
  );
}
