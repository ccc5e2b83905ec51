import { api, type Schema, unwrap } from "../api/client";
import { Board } from "../board/board";
import { playUci, startFrame } from "../chess/ply";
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
  return (
    <Card title="Your data">
      <p class="muted">Take a copy of everything that this site holds about you, or delete it all.</p>
      <div class="row">
        <DownloadDataButton />
        <DeleteAccountButton />
      </div>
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
