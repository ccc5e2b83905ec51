import { useLocation } from "preact-iso/router";
import { modes } from "../modes/registry";
import { Trainer } from "../solve/trainer";

/** A past attempt, with the solution that it was judged by. */
export function AttemptPage({ id }: { id: string }) {
  const { route } = useLocation();
  return (
    <Trainer
      title="Past attempt"
      request={id}
      controls={
        <a class="button quiet" href="/profile">
          History
        </a>
      }
      onNext={({ mode, run }) => route(modes[mode].nextPuzzle ?? `/${mode}${run ? `?run=${run.id}` : ""}`)}
    />
  );
}
