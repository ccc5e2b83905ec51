import { Download, Trash2 } from "lucide-preact";
import { api, type Schema, unwrap } from "../api/client";
import { Board } from "../board/board";
import { playUci, startFrame } from "../chess/ply";
import { loginEnded } from "../state/login";
import { loadMe, me } from "../state/me";
import { changeSettings, settings } from "../state/settings";
import { useAction } from "../ui/action";
import { DialogButton } from "../ui/dialog";
import { type Entries, Field, Form, Segments, Toggle } from "../ui/form";
import { Card, Page } from "../ui/page";
import { Notice } from "../ui/parts";
import { currentPassword, newPassword } from "./login-page";
import "./settings.css";

const sample = playUci(
  startFrame("r1bqkbnr/pppp1ppp/2n5/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R w KQkq - 2 3"),
  "f1b5",
);

function Preferences() {
  const { board, appearance, sound, coordinates, animation, auto_next: autoNext } = settings.value;
  const { run, error } = useAction({ overlapping: true });
  const change = (to: Schema["Settings"]) => run(() => changeSettings(to));
  return (
    <Card title="Board and sound">
      <div class="preferences">
        <div class="stack">
          <Segments
            legend="Appearance"
            options={{ system: "Automatic", light: "Light", dark: "Dark" }}
            value={appearance}
            onChange={(appearance) => change({ appearance })}
          />
          <Segments
            legend="Board"
            options={{ brown: "Brown", green: "Green", blue: "Blue", grey: "Grey" }}
            value={board}
            onChange={(board) => change({ board })}
          />
          <div class="stack tight">
            <Toggle label="Play sounds" checked={sound} onChange={(sound) => change({ sound })} />
            <Toggle
              label="Show coordinates"
              checked={coordinates}
              onChange={(coordinates) => change({ coordinates })}
            />
            <Toggle
              label="Animate moves"
              checked={animation}
              onChange={(animation) => change({ animation })}
            />
            <Toggle
              label="After a solve, go straight to the next puzzle"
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

function PuzzleChoice() {
  const { run, error } = useAction({ overlapping: true });
  return (
    <Card title="Blitz and Standard">
      <div class="stack tight">
        <Toggle
          label="Mix in saving puzzles, unannounced"
          checked={settings.value.mix_saves}
          onChange={(checked) => run(() => changeSettings({ mix_saves: checked }))}
        />
        <p class="muted small">
          As in a game, nobody tells you whether there is a win. About one puzzle in four asks you only to
          save the game, while the site has such puzzles at your level. Without this, a saving puzzle says
          that it is one.
        </p>
      </div>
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
    <Card title="Password">
      <Form submit="Change password" success="Changed. Your other devices are logged out." onSubmit={change}>
        <div class="columns">
          <Field label="Current password" {...currentPassword} />
          <Field label="New password" name="new_password" {...newPassword} />
        </div>
      </Form>
    </Card>
  );
}

function YourData() {
  const { guest } = me();
  async function erase(entries: Entries) {
    await unwrap(api.DELETE("/api/v1/me", { body: guest ? {} : { password: entries.text("password") } }));
    location.assign("/login");
  }
  const { run, error } = useAction();
  const data = "/api/v1/me/export";
  // A browser shows nothing of why a download was refused, so the login is checked first.
  function download(event: Event) {
    event.preventDefault();
    void run(() => loadMe().then(() => loginEnded.value || location.assign(data)));
  }
  const label = guest ? "Delete my history" : "Delete my account";
  return (
    <Card title="Your data">
      <p class="muted">Take a copy of everything that this site holds about you, or delete it all.</p>
      <div class="row">
        <a class="button" href={data} download="tactix-data.json" onClick={download}>
          <Download /> Download my data
        </a>
        <DialogButton title={label} label={label} icon={Trash2} look="danger">
          {() => (
            <Form submit="Delete for good" dangerous onSubmit={erase}>
              <p>Your rating, attempts, decks and collections will be deleted. This cannot be undone.</p>
              {!guest && <Field label="Password" {...currentPassword} />}
            </Form>
          )}
        </DialogButton>
      </div>
      <Notice error={error} />
    </Card>
  );
}

export function SettingsPage() {
  return (
    <Page title="Settings" width="text">
      <Preferences />
      <PuzzleChoice />
      {!me().guest && <Password />}
      <YourData />
    </Page>
  );
}
