import { bothTexts } from '@vitrina/shared/i18n/translate'
import { SEARCH_TEXT_LIMITS } from '@vitrina/shared/platform/search-texts'
import type { Field } from 'payload'
import { localizedText, localizedTextarea } from './common-fields'

/** For the top level of a collection whose documents have pages. `searchTextsIn` reads them. */
export function searchFields(): Field[] {
  return [
    {
      ...localizedText('searchTitle', bothTexts('addresses.searchTitle')),
      maxLength: SEARCH_TEXT_LIMITS.searchTitle,
      admin: { description: bothTexts('addresses.searchTitle.hint') },
    },
    {
      ...localizedTextarea('searchDescription', bothTexts('addresses.searchDescription')),
      maxLength: SEARCH_TEXT_LIMITS.searchDescription,
      admin: { description: bothTexts('addresses.searchDescription.hint') },
    },
  ]
}
