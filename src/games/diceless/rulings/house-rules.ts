import type { z } from 'zod';
import { flag, shape } from '../../../engine/index.js';
import { DeclarationOrder } from '../enums.js';

export const HouseRules = shape('DicelessHouseRules', 'The rulings that a campaign can switch.', {
  declarationOrder: DeclarationOrder,
  openSheets: flag("Whether everyone sees every PC's sheet."),
});
export type HouseRules = Readonly<z.infer<typeof HouseRules>>;
