import type { LucideIcon } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { rich } from "../words/words";
import { signed } from "./format";

export type Tone = "good" | "bad" | "warn" | "accent";

export function Badge({ tone, children }: { tone?: Tone; children: ComponentChildren }) {
  return (
    <span class="badge" data-tone={tone}>
      {children}
    </span>
  );
}

export function Notice({ error }: { error: Error | undefined }) {
  return error ? (
    <p class="notice user-text" data-tone="bad" role="alert" data-quotes={/^\p{P}/u.test(error.message)}>
      {error.message}
    </p>
  ) : null;
}

export function Stat({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    <div>
      <dt>{label}</dt>
      <dd>{children}</dd>
    </div>
  );
}

/** A figure of a `Stat`, and the most that it can be. */
export function OutOf({ part, whole }: { part: number; whole: number }) {
  return <>{rich("page.ui.part_of_whole", { part, whole })}</>;
}

/** A message's tag for what only a screen reader says. */
export const onlySpoken = (text: ComponentChildren) => <span class="visually-hidden">{text}</span>;

export function RatingChange({ points }: { points: number }) {
  return <strong class={points < 0 ? "bad" : "good"}>{signed(points)}</strong>;
}

interface EmptyProps {
  icon: LucideIcon;
  title: string;
  actions?: ComponentChildren;
  children: ComponentChildren;
}

export function Empty({ icon: Icon, title, actions, children }: EmptyProps) {
  return (
    <div class="empty">
      <Icon />
      <h2>{title}</h2>
      <p>{children}</p>
      {actions && <div class="row">{actions}</div>}
    </div>
  );
}

interface IconButtonProps {
  icon: LucideIcon;
  label: string;
  onClick: () => void;
  pressed?: boolean;
  /** It stays focusable, so that the keyboard does not lose its place. */
  inactive?: boolean;
  opensDialog?: boolean;
}

export function IconButton({ icon: Icon, label, onClick, pressed, inactive, opensDialog }: IconButtonProps) {
  return (
    <button
      type="button"
      class="button quiet"
      title={label}
      aria-label={label}
      aria-pressed={pressed}
      aria-disabled={inactive}
      aria-haspopup={opensDialog ? "dialog" : undefined}
      onClick={inactive ? undefined : onClick}
    >
      <Icon />
    </button>
  );
}
