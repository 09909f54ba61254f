import { noChange, nothing, type ChildPart } from 'lit';
import { AsyncDirective, directive } from 'lit/async-directive.js';

type Draw = (widthPx: number) => unknown;

class Sized extends AsyncDirective {
  private container: Element | undefined;
  private draw: Draw = () => nothing;
  private widthPx = 0;
  // Redrawing changes the container's height, which an observer's own callback must not do.
  private readonly observer = new ResizeObserver(() => requestAnimationFrame(this.measure));

  private readonly measure = (): void => {
    const widthPx = this.container?.clientWidth ?? 0;
    if (!this.isConnected || widthPx === 0 || widthPx === this.widthPx) return;
    this.widthPx = widthPx;
    this.setValue(this.draw(widthPx));
  };

  render(draw: Draw): unknown {
    this.draw = draw;
    return this.widthPx > 0 ? draw(this.widthPx) : noChange;
  }

  override update(part: ChildPart, [draw]: [Draw]): unknown {
    if (!this.container) {
      this.container = part.parentNode as Element;
      this.reconnected();
      queueMicrotask(this.measure);
    }
    return this.render(draw);
  }

  protected override reconnected(): void {
    if (this.container) this.observer.observe(this.container);
  }

  protected override disconnected(): void {
    this.observer.disconnect();
  }
}

/** `<div>${sized((widthPx) => …)}</div>` draws at the div's width, and again when that changes. */
export const sized = directive(Sized);
