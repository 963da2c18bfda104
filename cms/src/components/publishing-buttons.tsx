'use client'
import { PublishButton, UnpublishButton, useAuth } from '@payloadcms/ui'
import { can } from '@vitrina/shared/people/roles'
import type { ReactElement } from 'react'
import type { User } from '../payload-types'

// Payload offers these to whoever may save. A translator may save a draft, but not publish it.

export function EditorsPublishButton(): ReactElement | null {
  return can(useAuth<User>().user, 'content') ? <PublishButton /> : null
}

export function EditorsUnpublishButton(): ReactElement | null {
  return can(useAuth<User>().user, 'content') ? <UnpublishButton /> : null
}
