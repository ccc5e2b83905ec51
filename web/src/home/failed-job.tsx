import type { Schema } from "../api/client";
import { count } from "../ui/format";
import { Notice } from "../ui/parts";
import { accountOf, NameForm } from "./name-form";

export const howFarItGot = ({ games }: Schema["Job"]): string =>
  `The search of your games ${games > 0 ? `broke off after ${count(games, "game")}` : "failed"}.`;

/** Why the latest games did not all come, and the way to ask for them again. */
export function FailedJob({ job, canAdd }: { job: Schema["Job"]; canAdd: number }) {
  const account = accountOf(job);
  return (
    <>
      <p>{howFarItGot(job)}</p>
      <Notice error={job.error ? new Error(job.error) : undefined} />
      {account && canAdd > 0 ? (
        <NameForm games={canAdd} account={account} />
      ) : (
        <div class="row">
          <a class="button" href="/games">
            Add the games again
          </a>
        </div>
      )}
    </>
  );
}
