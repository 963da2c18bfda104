import type { Module } from '../../platform/registry/module'
import { wording } from './collections/wording'
import { translationEndpoints } from './desk/endpoints'
import { noteProductTexts, trackTranslations } from './desk/track-changes'
import { translationFileEndpoints } from './translation-files/endpoints'
import { wordingEndpoints } from './wording/endpoints'

export const localizationModule: Module = {
  collections: [wording],
  endpoints: [...wordingEndpoints, ...translationEndpoints, ...translationFileEndpoints],
  plugins: [trackTranslations],
  publicSources: [{ collection: 'wording' }],
  productRules: [noteProductTexts],
}
