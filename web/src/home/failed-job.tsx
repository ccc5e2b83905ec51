import type { Schema } from "../api/client";
import { Notice } from "../ui/parts";
import { t } from "../words/words";
import { accountOf, NameForm } from "./name-form";

export const howFarItGot = ({ games }: Schema["Job"]): string =>
  games > 0 ? t("page.home.failed_job.broke_off", { games }) : t("page.home.failed_job.failed");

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
            {t("page.home.failed_job.add_the_games_again_button")}
          </a>
        </div>
      )}
    </>
  );
}
