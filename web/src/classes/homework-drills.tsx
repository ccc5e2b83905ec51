import { api, type Schema, unwrap } from "../api/client";
import { drillAddress } from "../drills/address";
import { useLoad } from "../ui/load";
import { Badge } from "../ui/parts";
import { t } from "../words/words";

export const hasPuzzles = ({ total, drills }: Schema["Assignment"]): boolean => total > drills.length;

export function DrillStanding({ drill: { tries, passed } }: { drill: Schema["HomeworkDrill"] }) {
  return (
    <Badge tone={passed ? "good" : "bad"}>
      {t("page.classes.homework_drills.standing_badge", { passed, tries })}
    </Badge>
  );
}

export function HomeworkDrills({ homework: { id, drills } }: { homework: Schema["Assignment"] }) {
  return (
    <ul class="items">
      {drills.map((drill) => (
        <li key={drill.kind} class="row spread">
          <a href={`${drillAddress(drill)}?homework=${id}`}>{drill.title}</a>
          {drill.tries > 0 && <DrillStanding drill={drill} />}
        </li>
      ))}
    </ul>
  );
}

/** Fields of a form, all named "drills". */
export function DrillChoice({ open }: { open: boolean }) {
  const kinds = useLoad(() => unwrap(api.GET("/api/v1/drills"))).data?.kinds ?? [];
  return (
    <details open={open}>
      <summary>{t("page.classes.homework_drills.choice_label")}</summary>
      <div class="drill-choice">
        {kinds
          .filter(({ chapter }) => chapter !== "own_games")
          .map(({ kind, title }) => (
            <label key={kind} class="toggle">
              <input type="checkbox" name="drills" value={kind} />
              {title}
            </label>
          ))}
      </div>
    </details>
  );
}
