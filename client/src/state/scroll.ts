import { onMounted, onUnmounted, ref, type Ref } from "vue";

const MARGIN = 12;
const NEAR_END = 40;

type Element = Readonly<Ref<HTMLElement | null>>;

/**
 * Follows a growing conversation, but never past the top of the last `[data-turn]`, so that a long answer is read from
 * its beginning. A reader who scrolls away is left in peace until they reach the end again.
 */
export function useFollowingScroll(viewport: Element, content: Element) {
  const atEnd = ref(true);
  let following = true;
  let placed = 0;

  function measure(): void {
    const box = viewport.value;
    if (!box) return;
    atEnd.value = box.scrollHeight - box.scrollTop - box.clientHeight < NEAR_END;
  }

  function follow(): void {
    const box = viewport.value;
    if (box && following) {
      const turn = [...box.querySelectorAll<HTMLElement>("[data-turn]")].at(-1);
      box.scrollTop = Math.max(box.scrollTop, (turn?.offsetTop ?? 0) - MARGIN);
      placed = box.scrollTop;
    }
    measure();
  }

  function onScroll(): void {
    measure();
    if (viewport.value?.scrollTop !== placed) following = atEnd.value;
  }

  function toEnd(): void {
    const box = viewport.value;
    if (!box) return;
    following = true;
    box.scrollTop = box.scrollHeight;
    // The conversation may have grown by the time of this scroll's event, which is then no reader's.
    placed = box.scrollTop;
  }

  const observer = new ResizeObserver(follow);
  onMounted(() => {
    viewport.value?.addEventListener("scroll", onScroll);
    if (content.value) observer.observe(content.value);
  });
  onUnmounted(() => observer.disconnect());

  return { atEnd, toEnd };
}
