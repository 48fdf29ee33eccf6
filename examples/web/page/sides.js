export const PLAYER = 0;
export const COMPUTER = 1;
