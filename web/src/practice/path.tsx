import { api, type Schema, unwrap } from "../api/client";
import { enumerated } from "../ui/format";
import { t } from "../words/words";

export const loadPath = (): Promise<Schema["Path"]> => unwrap(api.GET("/api/v1/path"));

/** How the user stands in a motif. It is done with `needed` solves. */
export function StepLevel({ step, needed }: { step: Schema["PathStep"]; needed: number }) {
  const { attempts, solved, level } = step;
  return (
    <div data-tone={solved >= needed ? "good" : undefined}>
      <p class="small">
        {attempts === 0
          ? t("page.practice.path.not_tried")
          : enumerated([
              level !== undefined && t("page.practice.path.level", { level }),
              t("page.practice.path.solved_of_tried", { solved, attempts }),
            ])}
      </p>
      <progress aria-hidden="true" max={needed} value={solved} />
    </div>
  );
}
