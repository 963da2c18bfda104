import { signInCatalog } from '@vitrina/shared/i18n/catalogs'
import { parseCatalog } from '@vitrina/shared/i18n/parse-messages'
import type { SignInOptions } from '@vitrina/shared/people/sign-in'
import { mapValues } from '@vitrina/shared/platform/map-values'
import { api } from '~/lib/api'
import { CMS_PATIENCE_MS } from '~/lib/page-request'
import { requestLocale } from '~/lib/request-locale'
import { WAYS_PATH } from './providers'

const MESSAGES = mapValues(parseCatalog(signInCatalog), (parsed) => JSON.stringify(parsed))

export type SignInData = { messages: string; options: SignInOptions }

/** With the page, so that no button arrives late and moves the form. */
export async function loadSignIn(request: Request): Promise<SignInData> {
  const signal = AbortSignal.timeout(CMS_PATIENCE_MS)
  const options = await api<SignInOptions>(WAYS_PATH, { signal }).catch(() => null)
  return {
    messages: MESSAGES[requestLocale(request)],
    options: options ?? { providers: [], channels: [] },
  }
}
