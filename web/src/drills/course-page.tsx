import { api, type Schema, unwrap } from "../api/client";
import { PositionCard } from "../board/position-card";
import { Loaded, useLoad } from "../ui/load";
import { Page } from "../ui/page";
import { Badge } from "../ui/parts";
import { t } from "../words/words";
import { drillAddress } from "./address";

type Kind = Schema["DrillKind"];

const chapters: Record<Kind["chapter"], string> = {
  own_games: t("page.drills.course.own_games_heading"),
  mates: t("page.drills.course.mates_heading"),
  pawns: t("page.drills.course.pawns_heading"),
  rooks: t("page.drills.course.rooks_heading"),
  queens: t("page.drills.course.queens_heading"),
  minor_pieces: t("page.drills.course.minor_pieces_heading"),
};

function KindCard({ kind }: { kind: Kind }) {
  const { chapter, goal, positions, tries, passed, mastery } = kind;
  return (
    <PositionCard href={drillAddress(kind)} title={kind.title} fen={kind.fen}>
      <p class="muted small">
        {chapter === "own_games"
          ? t("page.drills.course.games", { games: positions })
          : t("page.drills.course.task", { goal, positions })}
      </p>
      {tries > 0 && <p class="muted small">{t("page.drills.course.passed_of_tries", { passed, tries })}</p>}
      {mastery === "due" && <Badge tone="warn">{t("page.drills.course.due_badge")}</Badge>}
      {mastery === "mastered" && <Badge tone="good">{t("page.drills.course.mastered_badge")}</Badge>}
    </PositionCard>
  );
}

function Chapter({ heading, kinds }: { heading: string; kinds: Kind[] }) {
  if (kinds.length === 0) return null;
  return (
    <section class="stack tight" aria-label={heading}>
      <h2>{heading}</h2>
      <ul class="position-cards">
        {kinds.map((kind) => (
          <KindCard key={kind.kind} kind={kind} />
        ))}
      </ul>
    </section>
  );
}

export function EndgamesPage() {
  const course = useLoad(() => unwrap(api.GET("/api/v1/drills")));
  const endings = course.data?.kinds.filter(({ chapter }) => chapter !== "own_games") ?? [];
  const next =
    endings.find(({ mastery }) => mastery === "due") ?? endings.find(({ mastery }) => mastery === "untried");
  const offer = next && (
    <a class="button primary" href={drillAddress(next)}>
      {t("page.practice.next_step_button", { title: next.title })}
    </a>
  );
  return (
    <Page title={t("page.drills.course.title")} lead={t("page.drills.course.lead")} actions={offer}>
      <Loaded from={course}>
        {({ kinds }) =>
          Object.entries(chapters).map(([key, heading]) => (
            <Chapter key={key} heading={heading} kinds={kinds.filter(({ chapter }) => chapter === key)} />
          ))
        }
      </Loaded>
    </Page>
  );
}
