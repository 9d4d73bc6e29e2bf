#!/usr/bin/env node
import "./dist/compare-encoders.js";
