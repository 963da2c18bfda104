import type { Plugin } from 'payload'

export const trackTranslations: Plugin = (config) => config
