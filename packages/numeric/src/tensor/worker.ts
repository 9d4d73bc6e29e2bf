import { serve } from "../thread.js";
import { type Board, type Seat, watchBoard } from "./crew.js";

serve((seat: Seat, board: Board) => watchBoard(board, seat));
