import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";

export function useTitle(title: string): void {
  useEffect(() => {
    document.title = `${title} · Tactix`;
  }, [title]);
}

interface Props {
  title: string;
  lead?: ComponentChildren;
  actions?: ComponentChildren;
  width?: "form" | "text";
  children: ComponentChildren;
}

export function Page({ title, lead, actions, width, children }: Props) {
  useTitle(title);
  return (
    <div class="page stack" data-width={width}>
      <div class="page-head row spread">
        <div class="stack tight">
          <h1>{title}</h1>
          {lead && <p class="muted">{lead}</p>}
        </div>
        {actions && <div class="row">{actions}</div>}
      </div>
      {children}
    </div>
  );
}

interface CardProps {
  title: string;
  actions?: ComponentChildren;
  children: ComponentChildren;
}

export function Card({ title, actions, children }: CardProps) {
  return (
    <section class="card stack" aria-label={title}>
      <div class="row spread">
        <h2>{title}</h2>
        {actions}
      </div>
      {children}
    </section>
  );
}
