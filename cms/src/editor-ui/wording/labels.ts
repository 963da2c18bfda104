import type { panelMessages } from '@vitrina/shared/i18n/cms/panel'

/** The screen's own words, in the person's language. */
export type Labels = Record<keyof typeof panelMessages, string>
