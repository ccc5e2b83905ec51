import { Shuffle } from "lucide-preact";
import { useEffect } from "preact/hooks";
import type { Schema } from "../api/client";
import { PositionCard } from "../board/position-card";
import { WorksheetButton } from "../filters/worksheet-button";
import { loadThemes, themeNamed } from "../state/themes";
import { Loaded, useLoad } from "../ui/load";
import { Page } from "../ui/page";
import { linkTo, rich, t } from "../words/words";
import { AllThemes } from "./all-themes";
import { OpenById } from "./open-by-id";
import { loadPath, StepLevel } from "./path";

const stages: Record<Schema["PathStep"]["stage"], string> = {
  basics: t("page.practice.path.basics_heading"),
  lines: t("page.practice.path.lines_heading"),
  defenders: t("page.practice.path.defenders_heading"),
  finesse: t("page.practice.path.finesse_heading"),
};

function Stage({ stage, heading, path }: { stage: string; heading: string; path: Schema["Path"] }) {
  return (
    <section class="stack tight" aria-label={heading}>
      <h2>{heading}</h2>
      <ol class="position-cards">
        {path.steps
          .filter((step) => step.stage === stage)
          .map((step) => (
            <PositionCard
              key={step.theme}
              href={`/practice/${step.theme}`}
              title={themeNamed(step.theme).title}
              fen={step.fen}
              setup={step.setup}
              current={step.theme === path.next}
            >
              <p class="muted small">{themeNamed(step.theme).description}</p>
              <StepLevel step={step} needed={path.solves_a_step} />
            </PositionCard>
          ))}
      </ol>
    </section>
  );
}

export function PracticePage() {
  // The counts grow while games are being mined. If they cannot be had, the old ones will do.
  useEffect(() => void loadThemes().catch(() => {}), []);
  const loaded = useLoad(loadPath);
  const next = loaded.data?.next;
  const actions = (
    <>
      {next && (
        <a class="button primary" href={`/practice/${next}`}>
          {t("page.practice.next_step_button", { title: themeNamed(next).title })}
        </a>
      )}
      <a class={next ? "button" : "button primary"} href="/puzzle">
        <Shuffle /> {t("page.practice.any_puzzle_button")}
      </a>
      <OpenById />
      <WorksheetButton />
    </>
  );
  return (
    <Page
      title={t("page.practice.practice_title")}
      lead={rich("page.practice.path.lead", { link: linkTo("/endgames") })}
      actions={actions}
    >
      <Loaded from={loaded}>
        {(path) => (
          <>
            {Object.entries(stages).map(([stage, heading]) => (
              <Stage key={stage} stage={stage} heading={heading} path={path} />
            ))}
            <p class="muted small">
              {t("page.practice.path.what_level_means", { solves: path.solves_a_step })}
            </p>
            <AllThemes />
          </>
        )}
      </Loaded>
    </Page>
  );
}
