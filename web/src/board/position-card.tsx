import type { ComponentChildren } from "preact";
import { Diagram } from "./diagram";
import "./position-card.css";

interface Props {
  href: string;
  title: string;
  fen: string;
  setup?: string;
  /** It is the one to do next. */
  current?: boolean;
  children: ComponentChildren;
}

/** An item of a list `position-cards`: a diagram, with words beside it. All of it is the link. */
export function PositionCard({ href, title, fen, setup, current, children }: Props) {
  return (
    <li class="card" aria-current={current ? "step" : undefined}>
      <div aria-hidden="true">
        <Diagram fen={fen} setup={setup} />
      </div>
      <div class="stack tight">
        <a class="user-text" href={href}>
          {title}
        </a>
        {children}
      </div>
    </li>
  );
}
