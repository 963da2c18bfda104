/** The views for whoever has the `wording` permission. */
export const WORD_TOOLS = [
  { href: '/cms/translations', title: 'panel.desk', hint: 'panel.deskHint' },
  { href: '/cms/wording', title: 'panel.wording', hint: 'panel.wordingHint' },
] as const
