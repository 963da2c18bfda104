import {
  isPaymentProvider,
  type ConnectionList,
  type ConnectionName,
} from '@vitrina/shared/settings/connections'
import { useSWRConfig } from 'swr'
import type { Api } from '~/lib/api'
import { isSitePath, SETTINGS_PATH } from './use-settings-form'

export const CONNECTIONS_API = '/api/staff/connections'

/** Connections of one kind share their messages. */
export function kindOf(name: ConnectionName): 'mail' | 'provider' | 'identity' | 'twilio' {
  if (isPaymentProvider(name)) return 'provider'
  return name === 'mail' || name === 'twilio' ? name : 'identity'
}

type Post = <Answer extends ConnectionList>(
  api: Api,
  action: '' | '/test' | '/disconnect',
  body?: object,
) => Promise<Answer>

/** Posts about one connection, and brings whatever depends on it up to date. */
export function usePostToConnection(name: ConnectionName): Post {
  const { mutate } = useSWRConfig()
  return async <Answer extends ConnectionList>(api: Api, action: string, body = {}) => {
    try {
      const answer = await api<Answer>(`${CONNECTIONS_API}/${name}${action}`, { body })
      await mutate(CONNECTIONS_API, { items: answer.items }, { revalidate: false })
      return answer
    } catch (error) {
      // A payment may have begun, or someone else changed it, or only the answer was lost.
      await mutate(CONNECTIONS_API)
      throw error
    } finally {
      void mutate((key) => key === SETTINGS_PATH || isSitePath(key))
    }
  }
}
