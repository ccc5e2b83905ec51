import { makeFen } from "chessops/fen";
import { MessageSquareWarning } from "lucide-preact";
import { useState } from "preact/hooks";
import { api, type Schema, unwrap } from "../api/client";
import { numberedSan, parseTypedMove, sideName } from "../chess/notation";
import { type Frame, openingFrames, play } from "../chess/ply";
import { DialogButton } from "../ui/dialog";
import { type Entries, Field, Form, Segments, TextArea, verbatim } from "../ui/form";
import { modeNames } from "../ui/format";

/** The typed line in standard SAN. Throws at the first move that does not fit the position. */
function checkedSan(start: Frame, typed: string): string {
  let frame = start;
  const words = typed
    .replace(/\d+\s*[.…]+/g, " ")
    .split(/[\s,]+/)
    .filter(Boolean);
  const moves = words.map((word) => {
    const move = parseTypedMove(frame.position, word);
    if (!move) {
      const after = frame.ply ? ` after ${numberedSan(frame.ply)}` : "";
      throw new Error(`“${word}” is not a legal move for ${sideName(frame.position.turn)}${after}.`);
    }
    const next = play(frame, move);
    frame = next;
    return next.ply.san;
  });
  return moves.join(" ");
}

function ReportForm({ attempt }: { attempt: Schema["Attempt"] }) {
  const [mode, setMode] = useState(attempt.mode);
  const [sent, setSent] = useState(false);
  const start = openingFrames(attempt.fen, attempt.setup)[1];
  async function send(entries: Entries) {
    const body = {
      puzzle: attempt.puzzle,
      mode,
      solution: checkedSan(start, entries.text("solution")),
      score: entries.text("score"),
      program: entries.text("program"),
      seconds: entries.number("seconds") ?? 0,
      next_best_score: entries.text("next_best_score"),
      comment: entries.optional("comment"),
    };
    await unwrap(api.POST("/api/v1/reports", { body }));
    setSent(true);
  }
  if (sent)
    return (
      <p class="notice" role="status">
        Thank you. The position will be searched again, deeply, and the answer will be in{" "}
        <a href="/reports">your reports</a>.
      </p>
    );
  const side = sideName(start.position.turn);
  return (
    <Form submit="Send the report" onSubmit={send}>
      <div class="fields">
        <Field label="Puzzle" value={attempt.puzzle} readOnly />
        <Field
          label="Position (FEN)"
          value={makeFen(start.position.toSetup())}
          readOnly
          onFocus={(event) => event.currentTarget.select()}
        />
      </div>
      <Segments legend="Mode" options={modeNames} value={mode} onChange={setMode} />
      <Field
        label="The correct solution"
        name="solution"
        hint={`In SAN, from ${side}'s first move.`}
        required
        {...verbatim}
      />
      <div class="fields">
        <Field label="Its score" name="score" hint={`For ${side}: +3.2, or #4.`} required />
        <Field label="Next best score" name="next_best_score" hint="Of the second move." required />
        <Field label="Program" name="program" placeholder="Stockfish 17" required />
        <Field label="Seconds it ran" name="seconds" type="number" min={0} step="any" required />
      </div>
      <TextArea label="Comment (optional)" name="comment" rows={2} />
    </Form>
  );
}

export function ReportButton({ attempt }: { attempt: Schema["Attempt"] }) {
  return (
    <DialogButton title="Report a wrong solution" label="Report" icon={MessageSquareWarning}>
      {() => <ReportForm attempt={attempt} />}
    </DialogButton>
  );
}
