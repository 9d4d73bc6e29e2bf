#!/usr/bin/env node
import "./dist/train.js";
