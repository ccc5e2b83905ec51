import { api, type Schema, unwrap } from "../api/client";
import { Insights } from "../insights/insights";
import { RatingChart } from "../profile/chart";
import { grouped, percent } from "../ui/format";
import { Loaded, useLoad } from "../ui/load";
import { Card, Page } from "../ui/page";
import { Stat } from "../ui/parts";
import { linkTo, rich, t } from "../words/words";
import { ofMember, shownName } from "./calls";
import { HomeworkDownload } from "./homework-download";
import { HomeworkList } from "./homework-list";
import { ResetPasswordButton } from "./logins";

interface Props {
  id: string;
  member: string;
}

function PupilInsights({ id, member }: Props) {
  const load = useLoad(() =>
    unwrap(api.GET("/api/v1/classes/{class}/members/{member}/insights", { params: ofMember(id, member) })),
  );
  return (
    <Loaded from={load}>
      {(insights) =>
        insights.games > 0 ? (
          <Insights insights={insights} />
        ) : (
          <p class="muted">{t("page.classes.pupil.pupil_no_games_yet")}</p>
        )
      }
    </Loaded>
  );
}

function Pupil({ id, pupil }: { id: string; pupil: Schema["Pupil"] }) {
  const { rating, rd, settled, standard, attempts, solved, points, assignments } = pupil;
  const download = (homework: Schema["Assignment"]) =>
    homework.personal && <HomeworkDownload homework={homework} pupil={pupil} compact />;
  return (
    <Page
      title={shownName(pupil)}
      lead={rich("page.classes.pupil.logs_name_back_class_lead", {
        name: pupil.name,
        link: linkTo(`/classes/${id}`),
      })}
      actions={
        <>
          <a class="button" href={`/classes/${id}/pupils/${pupil.id}/report`}>
            {t("page.classes.report.title")}
          </a>
          {pupil.resettable && <ResetPasswordButton classId={id} pupil={pupil} />}
        </>
      }
    >
      <dl class="card stats">
        <Stat
          label={
            settled
              ? t("page.classes.pupil.blitz_rating_label")
              : t("page.classes.pupil.blitz_rating_provisional_label")
          }
        >
          {Math.round(rating)} <small>± {Math.round(rd)}</small>
        </Stat>
        <Stat
          label={
            standard.settled
              ? t("page.classes.pupil.standard_rating_label")
              : t("page.classes.pupil.standard_rating_provisional_label")
          }
        >
          {Math.round(standard.rating)} <small>± {Math.round(standard.rd)}</small>
        </Stat>
        <Stat label={t("page.classes.pupil.attempts_label")}>{grouped(attempts)}</Stat>
        <Stat label={t("page.classes.pupil.solved_label")}>{percent(solved, attempts)}</Stat>
      </dl>
      {points.length > 1 && (
        <Card title={t("page.classes.pupil.blitz_rating_title")}>
          <RatingChart points={points} />
        </Card>
      )}
      {assignments.length > 0 && (
        <Card title={t("page.classes.pupil.homework_title")}>
          <HomeworkList assignments={assignments} page="results" beside={download} />
        </Card>
      )}
      {pupil.shows_insights ? (
        <PupilInsights id={id} member={`${pupil.id}`} />
      ) : (
        <p class="muted">{t("page.classes.pupil.insights_appear_if_pupil")}</p>
      )}
    </Page>
  );
}

export function PupilPage({ id, member }: Props) {
  const load = useLoad(() =>
    unwrap(api.GET("/api/v1/classes/{class}/members/{member}", { params: ofMember(id, member) })),
  );
  return <Loaded from={load}>{(pupil) => <Pupil id={id} pupil={pupil} />}</Loaded>;
}
