'use client'
import {
  PublishButton,
  ServerFunctionsContext,
  UnpublishButton,
  useAuth,
  useDocumentInfo,
  useServerFunctions,
  type ServerFunctionsContextType,
} from '@payloadcms/ui'
import { can } from '@vitrina/shared/people/roles'
import { asRecord } from '@vitrina/shared/platform/is-record'
import { useEffect, type ReactElement } from 'react'
import { mutate } from 'swr'
import type { User } from '../../payload-types'
import { reasonsOf, refusalOf, useApi } from '../lib/use-api'
import { useSay } from '../lib/use-say'
import { useSubmit } from '../lib/use-submit'
import { SCHEDULES } from './schedules'

/** Payload's drawer reports success unless this throws, which Payload's own never does. */
function useCheckedScheduling(): ServerFunctionsContextType {
  const functions = useServerFunctions()
  const [api, say] = [useApi(), useSay()]

  const schedulePublish: typeof functions.schedulePublish = async (args) => {
    const { deleteID, doc, type, date, localeToPublish: locale, timezone } = args
    try {
      if (!deleteID) {
        const body = {
          kind: doc?.relationTo,
          article: doc?.value,
          type,
          at: date,
          locale,
          timezone,
        }
        await api.ask(SCHEDULES, { body })
      } else if (asRecord(await functions.schedulePublish(args)).error) {
        throw new Error('It was not cancelled')
      }
    } catch (cause) {
      const reason = reasonsOf(cause, say('schedule.unreached')).join(' ')
      throw new Error(refusalOf(cause) ? say('schedule.refused', { reason }) : reason, { cause })
    }
    void mutate(SCHEDULES)
  }
  return { ...functions, schedulePublish }
}

export function EditorsPublishButton(): ReactElement {
  // For Payload's button below, which reads it for itself.
  useSubmit()
  const { hasPublishedDoc, unpublishedVersionCount, setUnpublishedVersionCount } = useDocumentInfo()
  // Payload counts no drafts of what isn't published, and so would offer to schedule "Unpublish".
  const isUncounted = !hasPublishedDoc && unpublishedVersionCount === 0
  useEffect(() => {
    if (isUncounted) setUnpublishedVersionCount(1)
  }, [isUncounted, setUnpublishedVersionCount])

  // Publishing or unpublishing settles a schedule that failed.
  const isUpToDate = unpublishedVersionCount === 0
  useEffect(() => void mutate(SCHEDULES), [hasPublishedDoc, isUpToDate])

  return (
    <ServerFunctionsContext value={useCheckedScheduling()}>
      <PublishButton />
    </ServerFunctionsContext>
  )
}

export function EditorsUnpublishButton(): ReactElement | null {
  return can(useAuth<User>().user, 'content') ? <UnpublishButton /> : null
}

/** In the place of a button that Payload offers and the shop refuses. */
export function NoButton(): null {
  return null
}
