import { emailLinkCatalog } from '@vitrina/shared/i18n/catalogs'
import { parseCatalog } from '@vitrina/shared/i18n/parse-messages'
import { mapValues } from '@vitrina/shared/platform/map-values'

export const LINK_MESSAGES = mapValues(parseCatalog(emailLinkCatalog), (parsed) =>
  JSON.stringify(parsed),
)
