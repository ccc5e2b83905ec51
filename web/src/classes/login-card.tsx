import type { Schema } from "../api/client";
import { Loaded, useLoad } from "../ui/load";
import { Catalogue } from "../words/catalogue";
import { catalogue, sentences, t } from "../words/words";
import { shownName } from "./calls";
import { QrPicture } from "./qr-picture";

/** With the language of the pupil's class. */
export type Login = Schema["PupilLogin"] & { language: string };

type Tools = Awaited<ReturnType<typeof loadTools>>;

async function loadTools(logins: Login[]) {
  const languages = [...new Set(logins.map(({ language }) => language))];
  const [{ qrCode }, ...catalogues] = await Promise.all([
    import("./qr-code"),
    ...languages.map((language) => (language === catalogue.language ? catalogue : Catalogue.load(language))),
  ]);
  return { qrCode, catalogues };
}

function LoginCard({ login, tools }: { login: Login; tools?: Tools }) {
  const words = tools?.catalogues.find(({ language }) => language === login.language) ?? catalogue;
  const code = tools?.qrCode(`${location.origin}/card#${login.login_key}`);
  const address = `${location.host}/classes`;
  return (
    <li lang={words.language}>
      <strong class="user-text">{shownName(login)}</strong>
      <dl>
        <dt>{words.t("page.classes.login_card.address_label")}</dt>
        <dd translate={false}>{address}</dd>
        <dt>{words.t("page.classes.login_card.name_label")}</dt>
        <dd translate={false}>{login.name}</dd>
        <dt>{words.t("page.classes.login_card.password_label")}</dt>
        <dd translate={false}>{login.password}</dd>
      </dl>
      <div class="login-code">
        {code && <QrPicture code={code} label={words.t("page.classes.login_card.qr_code_spoken")} />}
        <p class="small">
          {sentences(
            code && words.t("page.classes.login_card.scan_to_log_in"),
            words.t("page.classes.login_card.what_the_coach_sees"),
          )}
        </p>
      </div>
    </li>
  );
}

/** To cut out. While they are on show, printing the page prints only these. */
export function LoginCards({ logins }: { logins: Login[] }) {
  const tools = useLoad(() => loadTools(logins));
  return (
    <>
      <Loaded from={tools}>{() => null}</Loaded>
      {/* A password is told only once, so it is shown even if the rest cannot be loaded. */}
      {(tools.data || tools.error) && (
        <ul class="login-sheet" aria-label={t("page.classes.login_card.logins_spoken")}>
          {logins.map((login) => (
            <LoginCard key={login.id} login={login} tools={tools.data} />
          ))}
        </ul>
      )}
    </>
  );
}
