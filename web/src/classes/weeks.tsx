// What the class's table and a pupil's report both say of a pupil.
import { MoveRight, TrendingDown, TrendingUp } from "lucide-preact";
import type { Schema } from "../api/client";
import { themeNamed } from "../state/themes";
import { Badge } from "../ui/parts";
import { t } from "../words/words";
import "./weeks.css";

type Pupil = Schema["PupilsWeeks"];

export const ownOffset = () => ({ utc_offset: -new Date().getTimezoneOffset() });

const concernNames: Record<Pupil["concerns"][number], string> = {
  never_logged_in: t("page.classes.weeks.never_logged_in"),
  homework_overdue: t("page.classes.weeks.homework_overdue"),
  struggling: t("page.classes.weeks.struggling"),
  not_practising: t("page.classes.weeks.not_practising"),
};

export function Concerns({ pupil }: { pupil: Pupil }) {
  return (
    <span class="concerns">
      {pupil.concerns.map((concern) => (
        <Badge key={concern} tone="warn">
          {concernNames[concern]}
        </Badge>
      ))}
    </span>
  );
}

const trends = {
  rising: { Icon: TrendingUp, tone: "good", name: t("page.classes.weeks.rising") },
  steady: { Icon: MoveRight, tone: "muted", name: t("page.classes.weeks.steady") },
  falling: { Icon: TrendingDown, tone: "bad", name: t("page.classes.weeks.falling") },
};

export function Level({ pupil: { level } }: { pupil: Pupil }) {
  if (!level) return <>–</>;
  const trend = level.trend && trends[level.trend];
  return (
    <>
      {level.value} <small class="muted">{`±\u00a0${level.margin}`}</small>
      {trend && (
        <small class={`trend ${trend.tone}`}>
          <trend.Icon /> {trend.name}
        </small>
      )}
    </>
  );
}

export function Weakest({ pupil: { weakest } }: { pupil: Pupil }) {
  if (!weakest) return <>–</>;
  return (
    <>
      {themeNamed(weakest.theme).title}
      <small class="trend muted">
        {t("page.classes.weeks.solved_of_tried", { solved: weakest.solved, tried: weakest.tried })}
      </small>
    </>
  );
}
