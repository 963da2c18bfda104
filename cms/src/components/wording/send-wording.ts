import type { Localized } from '@vitrina/shared/i18n/locales'
import type { RefusalBody } from '@vitrina/shared/refusals/refusal'
import type { Wording } from '@vitrina/shared/wording/wording'

type Answer = { saved: Wording } | Partial<RefusalBody>

/** An answer with neither a message nor an error means that the shop could not be reached. */
export async function sendWording(id: string, texts: Localized, language: string): Promise<Answer> {
  try {
    const response = await fetch(`/api/staff/wording/${id}?locale=${language}`, {
      method: 'PATCH',
      headers: { 'Content-Type': 'application/json' },
      body: JSON.stringify({ texts }),
    })
    return response.ok ? { saved: await response.json() } : await response.json()
  } catch {
    return {}
  }
}
