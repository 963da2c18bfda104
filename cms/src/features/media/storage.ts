import type { Plugin } from 'payload'

export const mediaStorage: Plugin = (config) => config
