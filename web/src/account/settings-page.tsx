import { api, type Schema, unwrap } from "../api/client";
import { Board } from "../board/board";
import { playUci, startFrame } from "../chess/ply";
import { PackSize } from "../offline/page";
import { me } from "../state/me";
import { changeSettings, settings } from "../state/settings";
import { useAction } from "../ui/action";
import { type Entries, Field, Form, Segments, Toggle } from "../ui/form";
import { Card, Page } from "../ui/page";
import { Notice } from "../ui/parts";
import { DeleteAccountButton } from "./delete-account";
import { DownloadDataButton } from "./download-data";
import { currentPassword, newPassword } from "./login-page";
import "./settings.css";
import { lettered, withFigurines } from "../chess/notation";
import { WithMoves } from "../chess/spoken";
import { Select } from "../ui/form";
import { LanguageOptions } from "../words/language-options";
import { t } from "../words/words";

const sample = playUci(
  startFrame("r1bqkbnr/pppp1ppp/2n5/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R w KQkq - 2 3"),
  "f1b5",
);

function Preferences() {
  const { board, appearance, sound, coordinates, animation, auto_next: autoNext } = settings.value;
  const { run, error } = useAction({ overlapping: true });
  const change = (to: Schema["Settings"]) => run(() => changeSettings(to));
  return (
    <Card title={t("page.account.settings.board_and_sound_title")}>
      <div class="preferences">
        <div class="stack">
          <Segments
            legend={t("page.account.settings.appearance_label")}
            options={{
              system: t("page.account.settings.automatic_option"),
              light: t("page.account.settings.light_option"),
              dark: t("page.account.settings.dark_option"),
            }}
            value={appearance}
            onChange={(appearance) => change({ appearance })}
          />
          <Segments
            legend={t("page.account.settings.board_label")}
            options={{
              brown: t("page.account.settings.brown_option"),
              green: t("page.account.settings.green_option"),
              blue: t("page.account.settings.blue_option"),
              grey: t("page.account.settings.grey_option"),
            }}
            value={board}
            onChange={(board) => change({ board })}
          />
          <div class="stack tight">
            <Toggle
              label={t("page.account.settings.play_sounds_label")}
              checked={sound}
              onChange={(sound) => change({ sound })}
            />
            <Toggle
              label={t("page.account.settings.show_coordinates_label")}
              checked={coordinates}
              onChange={(coordinates) => change({ coordinates })}
            />
            <Toggle
              label={t("page.account.settings.animate_moves_label")}
              checked={animation}
              onChange={(animation) => change({ animation })}
            />
            <Toggle
              label={t("page.account.settings.after_solve_go_straight_label")}
              checked={autoNext}
              onChange={(checked) => change({ auto_next: checked })}
            />
          </div>
          <Notice error={error} />
        </div>
        <Board frame={sample} orientation="white" />
      </div>
    </Card>
  );
}

function Language() {
  const { language, notation } = settings.value;
  const { run, error } = useAction({ overlapping: true });
  // What the server has said in words, such as themes and notices, is then fetched anew too.
  const change = (to: Schema["Settings"]) => run(() => changeSettings(to).then(() => location.reload()));
  const example = "Nf3";
  return (
    <Card title={t("page.account.settings.language_title")}>
      <div class="columns">
        <Select
          label={t("page.account.settings.language_label")}
          value={language ?? ""}
          onChange={({ currentTarget }) => change({ language: currentTarget.value || null })}
        >
          <option value="">{t("page.account.settings.browser_language_option")}</option>
          <LanguageOptions />
        </Select>
        <Segments
          legend={t("page.account.settings.notation_label")}
          options={{
            figurines: (
              <span>
                <WithMoves
                  text={t("page.account.settings.figurines_option", { move: withFigurines(example) })}
                />
              </span>
            ),
            letters: t("page.account.settings.letters_option", { move: lettered(example) }),
          }}
          value={notation}
          onChange={(notation) => change({ notation })}
        />
      </div>
      <Notice error={error} />
    </Card>
  );
}

function PuzzleChoice() {
  const { run, error } = useAction({ overlapping: true });
  return (
    <Card title={t("page.account.settings.blitz_and_standard_title")}>
      <div class="stack tight">
        <Toggle
          label={t("page.account.settings.mix_saving_puzzles_unannounced_label")}
          checked={settings.value.mix_saves}
          onChange={(checked) => run(() => changeSettings({ mix_saves: checked }))}
        />
        <p class="muted small">{t("page.account.settings.game_nobody_tells_whether")}</p>
      </div>
      <Notice error={error} />
    </Card>
  );
}

function Blindfold() {
  const { blindfold, blindfold_moves: moves, blindfold_seconds: seconds } = settings.value;
  const { run, error } = useAction({ overlapping: true });
  const change = (to: Schema["Settings"]) => run(() => changeSettings(to));
  const options = (usual: number[], chosen: number) =>
    [...new Set([...usual, chosen])].map((number) => (
      <option key={number} value={number}>
        {number}
      </option>
    ));
  return (
    <Card title={t("page.account.settings.blindfold_title")}>
      <Select
        label={t("page.account.settings.blindfold_label")}
        hint={t("page.account.settings.blindfold_hint")}
        value={blindfold}
        onChange={({ currentTarget }) => change({ blindfold: currentTarget.value as typeof blindfold })}
      >
        <option value="off">{t("page.account.settings.blindfold_off_option")}</option>
        <option value="earlier">{t("page.account.settings.blindfold_earlier_option")}</option>
        <option value="hidden">{t("page.account.settings.blindfold_hidden_option")}</option>
      </Select>
      {blindfold === "earlier" && (
        <Select
          label={t("page.account.settings.blindfold_moves_label")}
          hint={t("page.account.settings.blindfold_moves_hint")}
          value={moves}
          onChange={({ currentTarget }) => change({ blindfold_moves: Number(currentTarget.value) })}
        >
          {options([1, 2, 3, 4, 5, 7, 10], moves)}
        </Select>
      )}
      {blindfold === "hidden" && (
        <Select
          label={t("page.account.settings.blindfold_seconds_label")}
          value={seconds}
          onChange={({ currentTarget }) => change({ blindfold_seconds: Number(currentTarget.value) })}
        >
          {options([3, 5, 10, 20, 30, 60], seconds)}
        </Select>
      )}
      <Notice error={error} />
    </Card>
  );
}

function Password() {
  const change = (entries: Entries) =>
    unwrap(
      api.POST("/api/v1/me/password", {
        body: { password: entries.text("password"), new_password: entries.text("new_password") },
      }),
    );
  return (
    <Card title={t("page.account.settings.password_title")}>
      <Form
        submit={t("page.account.settings.change_password_button")}
        success={t("page.account.settings.changed_other_devices_logged")}
        onSubmit={change}
      >
        <div class="columns">
          <Field label={t("page.account.settings.current_password_label")} {...currentPassword} />
          <Field label={t("page.account.settings.new_password_label")} name="new_password" {...newPassword} />
        </div>
      </Form>
    </Card>
  );
}

function YourData() {
  return (
    <Card title={t("page.account.settings.your_data_title")}>
      <p class="muted">{t("page.account.settings.take_copy_everything_site")}</p>
      <div class="row">
        <DownloadDataButton />
        <DeleteAccountButton />
      </div>
    </Card>
  );
}

export function SettingsPage() {
  return (
    <Page title={t("page.account.settings.settings_title")} width="text">
      <Language />
      <Preferences />
      <PuzzleChoice />
      <Blindfold />
      <Card title={t("page.offline.title")}>
        <PackSize />
      </Card>
      {!me().guest && <Password />}
      <YourData />
    </Page>
  );
}
