/** Markdown as HTML that can run nothing and load nothing: raw HTML stays text, and an image is only its description. */

import MarkdownIt from "markdown-it";
import cjkFriendly from "markdown-it-cjk-friendly";

const EXTERNAL = /^(https?:\/\/|mailto:)/i;
/** Pages of Galaxy that only show something. A quoted file must not link to one that acts, such as `/user/logout`. */
const GALAXY_PAGE =
  /^\/?(datasets\/\w+(\/(preview|details|error))?|jobs\/\w+\/view|workflows\/list\w*|upload|\?tool_id=\w+|\?omap=interpret&dataset=\w+(&(sample|build)=[\w%.~-]+)*)$/;

/** The path in Galaxy's client that a link names, whether or not it begins with the URL prefix. */
function galaxyPath(href: string, root: string): string | null {
  const path = href.startsWith(root) ? href.slice(root.length) : href;
  return GALAXY_PAGE.test(path) ? path.replace(/^\/?/, "/") : null;
}

const markdown = new MarkdownIt({ html: false, breaks: true }).use(cjkFriendly);
const { escapeHtml } = markdown.utils;
const { rules } = markdown.renderer;

// Links are judged as they are written out, so that a refused one leaves its text.
markdown.validateLink = () => true;
rules.link_open = (tokens, index, _options, env) => {
  const { root } = env as { root: string };
  const href = String(tokens[index]?.attrGet("href") ?? "");
  const path = galaxyPath(href, root);
  const title = tokens[index]?.attrGet("title");
  const hint = title ? ` title="${escapeHtml(String(title))}"` : "";
  if (path) return `<a href="${escapeHtml(root + path.slice(1))}" data-path="${escapeHtml(path)}"${hint}>`;
  if (!EXTERNAL.test(href)) return "<a>";
  return `<a href="${escapeHtml(href)}" title="${escapeHtml(href)}" target="_blank" rel="noopener noreferrer">`;
};
rules.image = (tokens, index) => escapeHtml(tokens[index]?.content ?? "");
rules.table_open = () => '<div class="cg-scroll" tabindex="0"><table class="cg-table">';
rules.table_close = () => "</table></div>";

/** `root` is Galaxy's URL prefix, with both slashes. Links to its pages carry `data-path`, for its router. */
export function render(text: string, root: string): string {
  return markdown.render(text, { root });
}
