'use client'

import type { UnitFilter } from '@vitrina/shared/translations/unit'
import type { ReactNode } from 'react'

export function ExchangePanel(_props: { filter: UnitFilter; onImported: () => void }): ReactNode {
  return null
}
