<script setup lang="ts">
import { mdiClose, mdiHistory, mdiImageMultipleOutline, mdiLoading, mdiSquareEditOutline } from "@mdi/js";
import { computed, nextTick, ref, useTemplateRef, watch } from "vue";
import { away, loggedOut } from "../api";
import { draggedDatasetId, foldSideBarIfCramped, galaxy, mastheadColour, reserve, unfoldSideBar, url } from "../galaxy";
import { isComposing } from "../keys";
import { titleOf } from "../outputs";
import { conversation, pickDataset, startNew } from "../state/conversation";
import { covering, open, width } from "../state/dock";
import { language, t } from "../state/language";
import { view } from "../state/viewer";
import FigureGallery from "./FigureGallery.vue";
import FigureOptions from "./FigureOptions.vue";
import FigureViewer from "./FigureViewer.vue";
import IconButton from "./IconButton.vue";
import MemberReview from "./MemberReview.vue";
import MessageComposer from "./MessageComposer.vue";
import MessageList from "./MessageList.vue";
import ModalDialog from "./ModalDialog.vue";
import PastConversations from "./PastConversations.vue";
import ResizeHandle from "./ResizeHandle.vue";
import SubfamilyReview from "./SubfamilyReview.vue";
import SvgIcon from "./SvgIcon.vue";
import TableBrowser from "./TableBrowser.vue";

const composer = useTemplateRef("composer");
const browsing = ref(false);
const anonymous = computed(() => galaxy.user === "anonymous" || loggedOut.value);
/** Changes with each conversation, so that nothing of the last one is left on screen. */
const turnover = ref(0);
let focusedBefore: Element | null = null;

async function showConversation() {
  browsing.value = false;
  await nextTick();
  composer.value?.focus();
}

function toggle() {
  open.value = !open.value;
  if (open.value) {
    focusedBefore = document.activeElement;
    void showConversation();
  } else if (focusedBefore instanceof HTMLElement) {
    focusedBefore.focus();
  }
}

/** Alt+G opens the panel, or moves into it; from inside, it closes it. */
function onShortcut(event: KeyboardEvent) {
  if (!event.altKey || event.ctrlKey || event.code !== "KeyG" || view.value) return;
  event.preventDefault();
  if (!open.value || anonymous.value || document.activeElement?.closest("#chatgxy")) return toggle();
  focusedBefore = document.activeElement;
  void showConversation();
}

function onDrop(event: DragEvent) {
  const id = event.dataTransfer && draggedDatasetId(event.dataTransfer);
  if (!id) return;
  event.preventDefault();
  void pickDataset(id).then(showConversation);
}

function onNew() {
  startNew();
  void showConversation();
}

window.addEventListener("chatgxy:toggle", toggle);
window.addEventListener("keydown", onShortcut, { capture: true });

watch(conversation, () => turnover.value++);
watch(
  () => (open.value && !covering.value ? width.value : 0),
  (pixels) => reserve(pixels),
  { immediate: true },
);
watch(
  [open, () => galaxy.route],
  // Galaxy draws the new page first.
  () => requestAnimationFrame(open.value ? foldSideBarIfCramped : unfoldSideBar),
  { immediate: true },
);
// A button that sent a message is disabled while it is answered, which would leave the keyboard nowhere.
watch(
  () => conversation.value.pending?.question,
  (question) => question && document.activeElement?.closest("#chatgxy") && showConversation(),
);
</script>

<template>
  <!-- Keys stay inside: Galaxy's workflow editor listens for Ctrl+Z and others on the whole window. -->
  <div class="cg-root" :lang="language === 'zh' ? 'zh-CN' : 'en'" @keydown.stop>
    <aside
      v-show="open"
      id="chatgxy"
      class="cg-panel"
      aria-label="ChatGXY"
      :style="{ width: `${width}px` }"
      @keydown.esc="isComposing($event) || toggle()"
      @dragover.prevent
      @drop="onDrop"
    >
      <header class="cg-row cg-masthead" :style="{ background: mastheadColour() }">
        <h2>ChatGXY</h2>
        <span class="cg-grow cg-clip cg-history-name" :title="galaxy.historyName">{{ galaxy.historyName }}</span>
        <template v-if="!anonymous">
          <IconButton
            v-if="galaxy.historyId"
            :icon="mdiImageMultipleOutline"
            :label="t('gallery')"
            @click="view = { kind: 'gallery' }"
          />
          <IconButton :icon="mdiSquareEditOutline" :label="t('newConversation')" @click="onNew" />
          <IconButton
            :icon="mdiHistory"
            :label="t('conversations')"
            :aria-expanded="browsing"
            @click="browsing = !browsing"
          />
        </template>
        <button
          type="button"
          class="cg-tool"
          :title="t('switchLanguage')"
          @click="language = language === 'zh' ? 'en' : 'zh'"
        >
          {{ t("otherLanguage") }}
        </button>
        <IconButton :icon="mdiClose" :label="t('closePanel')" @click="toggle" />
      </header>

      <p v-if="away" class="cg-note cg-bad cg-row cg-banner" role="alert">
        <SvgIcon class="cg-spin" :path="mdiLoading" />{{ t("away") }}
      </p>
      <div v-if="anonymous" class="cg-transcript cg-stack">
        <div class="cg-stack cg-welcome">
          <h3>{{ t("loginTitle") }}</h3>
          <p>{{ t("loginText") }}</p>
          <div>
            <a class="cg-button cg-primary" :href="url('login/start')">{{ t("login") }}</a>
          </div>
        </div>
      </div>
      <template v-else>
        <p v-if="!galaxy.historyId && !conversation.loading" class="cg-note cg-warn cg-banner">{{ t("noHistory") }}</p>
        <PastConversations v-if="browsing" @close="showConversation" />
        <MessageList v-show="!browsing" :key="turnover" />
        <MessageComposer v-show="!browsing" ref="composer" />
      </template>
      <ResizeHandle v-if="!covering" />
    </aside>

    <button v-if="!open" type="button" class="cg-button cg-primary cg-launcher" :title="t('openPanel')" @click="toggle">
      ChatGXY
    </button>

    <FigureViewer v-if="view?.kind === 'figures'" :figures="view.figures" :start="view.index" />
    <FigureGallery v-else-if="view?.kind === 'gallery'" />
    <FigureOptions v-else-if="view?.kind === 'options'" :history-id="view.historyId" :figure="view.figure" />
    <ModalDialog v-else-if="view?.kind === 'table'" :title="titleOf(view.dataset)">
      <TableBrowser :history-id="view.historyId" :dataset="view.dataset" />
    </ModalDialog>
    <MemberReview v-else-if="view?.kind === 'members'" :run="view.run" />
    <SubfamilyReview v-else-if="view?.kind === 'subfamilies'" :run="view.run" />
  </div>
</template>

<style>
.cg-panel {
  position: fixed;
  inset: 0 0 0 auto;
  /* Over Galaxy's panels, and under its menus and dialogs. */
  z-index: 950;
  display: flex;
  flex-direction: column;
  border-left: 1px solid var(--cg-line);
  background: white;
}

.cg-row.cg-masthead {
  flex: none;
  gap: 0.2rem;
  height: var(--masthead-height, 2.5rem);
  padding: 0 0.4rem 0 0.9rem;
  background: var(--cg-text);
  color: white;
}

.cg-masthead h2 {
  font-size: 1rem;
  font-weight: bold;
}

.cg-masthead :focus-visible {
  outline-color: white;
}

.cg-history-name {
  padding-left: 0.5rem;
  font-size: 0.8rem;
  opacity: 0.8;
}

.cg-note.cg-banner {
  margin: 0;
  border-radius: 0;
}

.cg-button.cg-launcher {
  position: fixed;
  right: 0;
  bottom: 5rem;
  z-index: 950;
  padding: 0.6rem 0.1rem;
  border-radius: 0.5rem 0 0 0.5rem;
  writing-mode: vertical-rl;
}
</style>
