#!/usr/bin/env node
import "./dist/train-korean.js";
