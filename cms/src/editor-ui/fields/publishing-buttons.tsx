'use client'
import { PublishButton, UnpublishButton, useAuth, useDocumentInfo } from '@payloadcms/ui'
import { can } from '@vitrina/shared/people/roles'
import { useEffect, type ReactElement } from 'react'
import type { User } from '../../payload-types'

// Payload offers these to whoever may save. A translator may save a draft, but not publish it.

export function EditorsPublishButton(): ReactElement | null {
  const { hasPublishedDoc, unpublishedVersionCount, setUnpublishedVersionCount } = useDocumentInfo()
  // Payload counts no drafts of what isn't published, and so would offer to schedule "Unpublish".
  const isUncounted = !hasPublishedDoc && unpublishedVersionCount === 0
  useEffect(() => {
    if (isUncounted) setUnpublishedVersionCount(1)
  }, [isUncounted, setUnpublishedVersionCount])

  return can(useAuth<User>().user, 'content') ? <PublishButton /> : null
}

export function EditorsUnpublishButton(): ReactElement | null {
  return can(useAuth<User>().user, 'content') ? <UnpublishButton /> : null
}
